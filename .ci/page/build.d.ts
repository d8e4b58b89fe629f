// What tools/build-app puts at the top of service.js.
declare const BUILD: {
  version: string;
  index: string;
  files: Record<string, string>;
  data: Record<string, string>;
};
