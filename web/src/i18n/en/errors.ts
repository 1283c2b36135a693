export const errors = {
  "error.offline": "The club cannot be reached. Check your connection.",
  "error.unexpected": "Something went wrong. Please try again.",
};
