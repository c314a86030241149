// These stand apart from their languages, since it may be the language that cannot be fetched.
import type { Lang } from "../../js/api/types.js";

export const fetching = {
  en: {
    colon: ": ",
    loading: "Loading…",
    failed: "Part of this widget could not be loaded. Check the connection.",
    retry: "Try again",
  },
  zh: { colon: "：", loading: "正在加载…", failed: "部分内容加载失败，请检查网络连接。", retry: "重试" },
} satisfies Record<Lang, unknown>;
