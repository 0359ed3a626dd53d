// Where the site's own fonts come from. scripts/cut-fonts makes the files, and the build ships their notices.

/** Each is a package's folder in node_modules, with its file for each face in style/fonts. */
export const FONTS = [
  {
    name: "Roboto",
    folder: "node_modules/@fontsource-variable/roboto",
    faces: { sans: "files/roboto-latin-wght-normal.woff2" },
  },
  {
    name: "Gelasio",
    folder: "node_modules/@fontsource/gelasio",
    faces: { serif: "files/gelasio-latin-400-normal.woff2", "serif-bold": "files/gelasio-latin-600-normal.woff2" },
  },
  {
    name: "Roboto Mono",
    folder: "node_modules/@fontsource/roboto-mono",
    faces: { mono: "files/roboto-mono-latin-400-normal.woff2" },
  },
  { name: "DejaVu Sans", folder: "node_modules/dejavu-fonts-ttf", faces: { signs: "ttf/DejaVuSans.ttf" } },
];
