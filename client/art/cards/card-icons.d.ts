declare module 'virtual:card-icons' {
  /** SVG path data on a 512 square, by game-icons name. Built by scripts/card-icons.js. */
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
