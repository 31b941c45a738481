/** Tell what kind of device this is. */

/**
 * This is true on an iPhone or iPad. An iPad says that it is a Mac, but no Mac has a touch screen.
 */
export const isIOS =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** This is true in an app on an iPhone's or iPad's Home Screen, which has storage of its own. */
export const onHomeScreen = isIOS && "standalone" in navigator && navigator.standalone === true;
