/** How a list of reasons says that the customer has changed their mind. */
export const unwanted =
  /no longer (need|want)|(not|n't) (need|want)|chang\w+ (of |my |your )?mind|unwanted/i;
