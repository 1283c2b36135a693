export const errors = {
  "error.offline": "The club cannot be reached. Check your connection and try again.",
  "error.unexpected": "Something went wrong. Please try again.",
};
