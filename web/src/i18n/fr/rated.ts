export const rated = {};
