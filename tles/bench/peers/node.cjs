// Reads ["function", ...arguments] a line, and writes {result} or {error} a line.
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");

const models = new Map();

// JavaScript counts UTF-16 units, and Python characters.
const characters = (text, units) => Array.from(text.slice(0, units)).length;

function stated(components) {
  if (!components) return null;
  const fields = ["year", "month", "day", "hour", "minute"].map((name) => components.get(name));
  const certain = components.getCertainComponents();
  const offset = certain.includes("timezoneOffset") ? components.get("timezoneOffset") : null;
  return { fields, certain, offset, tags: [...components.tags()] };
}

const functions = {
  versions(name) {
    const files = require.resolve.paths(name).map((folder) => path.join(folder, name, "package.json"));
    const { version } = JSON.parse(fs.readFileSync(files.find(fs.existsSync)));
    return { [name]: version, node: process.versions.node };
  },

  recognizers(text, now, culture) {
    if (!models.has(culture)) {
      const { DateTimeRecognizer } = require("@microsoft/recognizers-text-date-time");
      models.set(culture, new DateTimeRecognizer(culture).getDateTimeModel(culture));
    }
    return models.get(culture).parse(text, new Date(now)).map((found) => [
      characters(text, found.start),
      characters(text, found.end + 1) - 1,
      found.resolution?.values ?? [],
    ]);
  },

  chronoLanguages() {
    const chrono = require("chrono-node");
    return Object.keys(chrono).filter((name) => chrono[name].casual);
  },

  chrono(text, now, language, monthFirst, forwardDate) {
    const chrono = require("chrono-node");
    const parser = language === "en" && !monthFirst ? chrono.en.GB : chrono[language].casual;
    return parser.parse(text, new Date(now), { forwardDate }).map((found) => ({
      span: [characters(text, found.index), characters(text, found.index + found.text.length)],
      start: stated(found.start),
      end: stated(found.end),
    }));
  },
};

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const [name, ...given] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: functions[name](...given) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
});
