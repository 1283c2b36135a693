export const chkobba = {};
