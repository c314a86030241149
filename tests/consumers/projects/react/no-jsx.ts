import "nimsum/element";

export const rules = document.createElement("nim-game").rules;
