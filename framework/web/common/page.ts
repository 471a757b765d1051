// What the program wrote into the page.

export type Colour = number[];

interface Embedded {
  kind: string;
  title: string;
  /** It comes with the data, so that the page and the PNG maps agree. */
  palette: { categories: Colour[]; ramp: Colour[]; terrain: Colour[]; blank: Colour; river: Colour };
}

export const page: Embedded = JSON.parse(document.getElementById("data")?.textContent ?? "{}");

/** The rest of it, whose shape each kind of page knows. */
export const pageData = <Data>(): Data => page as Data;

export const pageFont = getComputedStyle(document.documentElement).fontFamily;
