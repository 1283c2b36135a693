import { account } from "./account";
import { cards } from "./cards";
import { chkobba } from "./chkobba";
import { chkobbaRules } from "./chkobbaRules";
import { coach } from "./coach";
import { common } from "./common";
import { errors } from "./errors";
import { fair } from "./fair";
import { gathering } from "./gathering";
import { home } from "./home";
import { learn } from "./learn";
import { options } from "./options";
import { rated } from "./rated";
import { reasons } from "./reasons";
import { rules } from "./rules";
import { stovkahra } from "./stovkahra";
import { stovkahraRules } from "./stovkahraRules";
import { table } from "./table";

export const en = {
  ...account,
  ...cards,
  ...chkobba,
  ...chkobbaRules,
  ...coach,
  ...common,
  ...errors,
  ...fair,
  ...gathering,
  ...home,
  ...learn,
  ...options,
  ...rated,
  ...reasons,
  ...rules,
  ...stovkahra,
  ...stovkahraRules,
  ...table,
};
