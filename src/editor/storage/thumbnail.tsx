import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';

export function Thumbnail({ picture }: { picture: Uint8Array }): VNode {
  const url = useMemo(() => URL.createObjectURL(new Blob([picture as BlobPart])), [picture]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt="" />;
}
