import type { Lang } from "../../js/api/types.js";
import type { ShareKind } from "../state/state.js";

const en = {
  label: "Share as",
  kinds: {
    link: "Link",
    element: "Embed code",
    iframe: "Iframe",
    markdown: "Markdown",
    latex: "LaTeX",
    svg: "SVG image",
    png: "PNG image",
  } satisfies Record<ShareKind, string>,
  text: "Text to copy",
  copy: "Copy",
  download: "Download",
  copied: "Copied.",
  copiedSelection: "Copied. The text is selected, too.",
  selected: "The browser refused to copy. The text is selected: copy it yourself.",
  saveImage: "The browser refused to copy. Download the image, or save it from its menu.",
  needsSite: "This needs index.html and embed.html from nimsum's site folder, beside nim-game.js.",
  needsScript: "Put nim-game.js on your site, and write its address in the code.",
  local: "This address works only on this computer. Publish the files first.",
  otherTheme: (dark: boolean): string =>
    dark
      ? "For a light post, change each “dark” to “light”."
      : "For a dark post, change each “light” to “dark”.",
  custom: "Custom rules are a program, so they can be shared only as a table or an image.",
  fair: "A table or an image would give the answer away. Untick “Hide the table” to export one.",
  customAndFair: "Custom rules can be shared only as a table or an image. Untick “Hide the table” first.",
  tooLong: "This game is too long for an address. Use the embed code.",
  failed: "This position is too large to export.",
};

const zh: typeof en = {
  label: "分享形式",
  kinds: {
    link: "链接",
    element: "嵌入代码",
    iframe: "iframe",
    markdown: "Markdown",
    latex: "LaTeX",
    svg: "SVG 图片",
    png: "PNG 图片",
  },
  text: "要复制的文本",
  copy: "复制",
  download: "下载",
  copied: "已复制。",
  copiedSelection: "已复制，文本也已选中。",
  selected: "浏览器不允许复制。文本已选中，请手动复制。",
  saveImage: "浏览器不允许复制。请下载图片，或右键保存。",
  needsSite: "需要把 nimsum 站点目录中的 index.html 和 embed.html 放在 nim-game.js 旁边。",
  needsScript: "请把 nim-game.js 放到你的网站上，并在代码中填入它的地址。",
  local: "此地址只在本机有效，请先发布这些文件。",
  otherTheme: (dark) =>
    dark ? "用于浅色文章时，请把 dark 都改为 light。" : "用于深色文章时，请把 light 都改为 dark。",
  custom: "自定义规则是一段程序，只能以表格或图片分享。",
  fair: "表格和图片会透露答案。取消勾选“隐藏表格”后即可导出。",
  customAndFair: "自定义规则只能以表格或图片分享，请先取消勾选“隐藏表格”。",
  tooLong: "对局太长，网址放不下，请使用嵌入代码。",
  failed: "局面太大，无法导出。",
};

type ShareWords = typeof en;

export const shareWords: Record<Lang, ShareWords> = { en, zh };
