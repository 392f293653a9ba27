export { chosenLanguage, currentLanguage, type Language, useLanguage } from "./language";
export { defineMessages, defineMessagesByKind, type Phrase } from "./messages";
export { useTerm } from "./vocabulary";
