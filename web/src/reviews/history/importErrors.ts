import { ApiError, errorText } from "../../api/client";
import { hasMessage, type Params, t } from "../../i18n";
import { MAX_RECORD_KB } from "../api";

/** Throws for a file that is too large to send. Most such files are no record at all. */
export async function checkSize(file: Blob): Promise<void> {
  if (file.size <= MAX_RECORD_KB * 1000) return;
  // Before the brace, UTF-16 and a byte order mark leave only spaces and unprintable characters.
  if (/^[^!-~]*(\{|$)/.test(await file.slice(0, 100).text())) {
    throw new ApiError(413, "record_too_large", "", { most: MAX_RECORD_KB });
  }
  throw new ApiError(422, "bad_record", "", { reason: "not_a_record" });
}

/** Why an import failed, in the reader's language. */
export function importErrorText(error: unknown): string {
  if (!(error instanceof ApiError && error.code === "bad_record")) return errorText(error);
  const key = `import.${error.data.reason}`;
  const rule = errorText(new ApiError(422, String(error.data.rule)));
  return hasMessage(key) ? t(key, { ...(error.data as Params), rule }) : errorText(error);
}
