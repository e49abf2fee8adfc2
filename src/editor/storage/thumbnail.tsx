import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';

export function Thumbnail({ png }: { png: Uint8Array }): VNode {
  const url = useMemo(() => URL.createObjectURL(new Blob([png as BlobPart], { type: 'image/png' })), [png]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt="" />;
}
