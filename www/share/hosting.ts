/** Where this copy of the widget is served from, which links and snippets point back to. */
export const hosting = {
  /** Empty when the element came from a bundler, or from a script pasted inline. */
  script: "",
  /** Whether index.html and embed.html are known to lie beside the script. */
  hasSite: false,
};
