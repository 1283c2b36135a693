import { request } from "../api/client";
import type { ProgressInfo } from "../api/types";

export function fetchProgress(): Promise<ProgressInfo> {
  return request("GET", "/api/me/progress");
}
