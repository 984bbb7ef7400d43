declare module '*.cs?raw' {
  const text: string;
  export default text;
}
