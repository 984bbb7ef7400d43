import { Tooltip } from '../ui/Tooltip';

/** What a weight comes to, beside its box. */
export function Share({ of, children }: { of: string; children: string }) {
  return (
    <Tooltip label={`Its share of ${of}`}>
      <span className="share">{children}</span>
    </Tooltip>
  );
}
