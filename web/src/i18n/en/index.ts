import { cards } from "./cards";
import { chkobba } from "./chkobba";
import { chkobbaRules } from "./chkobbaRules";
import { common } from "./common";
import { errors } from "./errors";
import { fair } from "./fair";
import { gathering } from "./gathering";
import { home } from "./home";
import { options } from "./options";
import { rules } from "./rules";
import { stovkahra } from "./stovkahra";
import { stovkahraRules } from "./stovkahraRules";
import { table } from "./table";

export const en = {
  ...cards,
  ...chkobba,
  ...chkobbaRules,
  ...common,
  ...errors,
  ...fair,
  ...gathering,
  ...home,
  ...options,
  ...rules,
  ...stovkahra,
  ...stovkahraRules,
  ...table,
};
