/** Where this copy of the widget is served from, which links and snippets point back to. */
export const hosting = {
  /** The single script. Empty when the element came from a bundler, the split build, or a script pasted inline. */
  script: "",
  /** The split build's entry, where that is known to be hosted. */
  module: "",
  /** The folder with index.html and embed.html. Empty unless they are known to be there. */
  pages: "",
  /** The text of the single script, which a bundler's build does not have. */
  scriptText: null as (() => string | Promise<string>) | null,
};
