import type { ComponentChildren, Ref } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps {
  /** One "primary" to a screen. "quiet" has no fill. */
  kind?: "plain" | "primary" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  /** Makes it a link, such as `#/history`. */
  href?: string;
  type?: "button" | "submit";
  disabled?: boolean;
  autofocus?: boolean;
  onClick?: () => unknown;
  class?: string;
  title?: string;
  ref?: Ref<HTMLButtonElement>;
  children?: ComponentChildren;
  [attribute: `aria-${string}` | `data-${string}`]: unknown;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", large, icon, href, type = "button", onClick, children, ref, ...rest } = props;
  const shared = {
    ...rest,
    class: classes("button", `button-${kind}`, large && "button-large", props.class),
    onClick: onClick && (() => onClick()),
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children != null && <span>{children}</span>}
    </>
  );
  return href ? (
    <a {...shared} href={href}>
      {content}
    </a>
  ) : (
    <button {...shared} type={type} ref={ref}>
      {content}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { icon: IconName; label: string }) {
  return <Button {...props} class={classes("button-icon", props.class)} aria-label={label} title={label} />;
}
