import type { List, Monitor, Variable } from './model.ts';

/** The monitor that a variable or list gets when it is first shown. */
export function plainMonitor(of: Variable | List, spriteId: string | undefined): Monitor {
  const isList = 'items' in of;
  return {
    id: of.id,
    opcode: isList ? 'data_listcontents' : 'data_variable',
    params: isList ? { LIST: of.name } : { VARIABLE: of.name },
    spriteId,
    mode: isList ? 'list' : 'default',
    visible: true,
    width: 0,
    height: 0,
    sliderMin: 0,
    sliderMax: 100,
    isDiscrete: true,
  };
}
