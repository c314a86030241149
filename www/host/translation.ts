// A page translator replaces the widget's text nodes, and Lit would go on writing to those that are gone.

const CHANGES = { subtree: true, childList: true, characterData: true, characterDataOldValue: true };

function revert({ type, target, oldValue, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  if (type === "characterData") target.nodeValue = oldValue;
  for (const node of addedNodes) node.parentNode?.removeChild(node);
  for (const node of removedNodes)
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

/** Takes back what others have done to the widget's text before each redraw. A translator then reads the new text. */
export class Translation {
  readonly #changes: MutationRecord[] = [];
  #observer: MutationObserver | undefined;

  redraw(root: ParentNode, draw: () => void): void {
    this.#observer ??= new MutationObserver((changes) => {
      for (const change of changes) this.#changes.push(change);
    });
    const changes = this.#changes.splice(0).concat(this.#observer.takeRecords());
    this.#observer.disconnect();
    changes.reverse().forEach(revert);
    draw();
    const content = root.querySelector(".content");
    if (content) this.#observer.observe(content, CHANGES);
  }
}
