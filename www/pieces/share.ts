import { shareStyles } from "../styles/share.js";

export { SharePanel } from "../share/panel.js";

export const styles = [shareStyles];
