import { Circle, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';

export function MenuItem({
  icon,
  children,
  ...rest
}: DropdownMenu.DropdownMenuItemProps & { icon: LucideIcon | false }) {
  const Icon = icon || Circle;
  return (
    <DropdownMenu.Item className="menu-item" {...rest}>
      <Icon size={14} className="muted" opacity={icon ? 1 : 0} />
      <span className="truncated">{children}</span>
    </DropdownMenu.Item>
  );
}
