import { SunMoon } from "lucide-preact";
import { stored } from "../stored";
import { IconButton } from "./IconButton";

const theme = stored<"light" | "dark" | "system">("theme", "system");

theme.subscribe((name) => {
  document.documentElement.dataset.theme = name;
});

/** Switches between the system's color scheme and the other one. */
export function ThemeButton() {
  const toggle = () => {
    const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    theme.value = theme.value === other ? "system" : other;
  };
  return <IconButton icon={SunMoon} label="Light or dark" onClick={toggle} />;
}
