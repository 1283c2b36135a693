export const stovkahra = {};
