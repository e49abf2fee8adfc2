// Copying a whole project to a worker takes as long as the project is big, so each part goes only once.
import { writeSb3, type Costume, type Project, type Script, type Sound, type Target } from '../../project/index.ts';

type Part = Script | Costume | Sound;

/** A project with a number in the place of each part. */
type Outline = { readonly outlined: unknown };

function withParts<From>(project: Project, change: (part: From) => unknown): unknown {
  const changeAll = (parts: readonly Part[]): unknown[] => (parts as readonly From[]).map(change);
  const changeTarget = (target: Target): unknown => ({
    ...target,
    scripts: changeAll(target.scripts),
    costumes: changeAll(target.costumes),
    sounds: changeAll(target.sounds),
  });
  return { ...project, stage: changeTarget(project.stage), sprites: project.sprites.map(changeTarget) };
}

/** The page's side. It remembers which parts the last outline had. */
export class Outliner {
  private numbers = new Map<Part, number>();
  private count = 0;

  outline(project: Project): { outline: Outline; news: [number, Part][] } {
    const sent = this.numbers;
    const news: [number, Part][] = [];
    this.numbers = new Map();
    const outlined = withParts(project, (part: Part) => {
      let number = sent.get(part) ?? this.numbers.get(part);
      if (number === undefined) {
        number = this.count++;
        news.push([number, part]);
      }
      this.numbers.set(part, number);
      return number;
    });
    return { outline: { outlined }, news };
  }
}

/** The worker's side. It keeps the parts of the last outline. */
export class Packer {
  private parts = new Map<number, Part>();

  keep(news: readonly (readonly [number, Part])[]): void {
    for (const [number, part] of news) this.parts.set(number, part);
  }

  pack({ outlined }: Outline): Uint8Array {
    const kept = this.parts;
    this.parts = new Map();
    const project = withParts(outlined as Project, (number: number) => {
      const part = kept.get(number);
      if (!part) throw new Error(`Part ${number} was never sent`);
      this.parts.set(number, part);
      return part;
    });
    return writeSb3(project as Project);
  }
}
