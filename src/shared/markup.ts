const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** One line of text that XML, Word, TeX and a terminal can all hold: line breaks and control characters become spaces. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]+/gu, ' ');
}

/** Text for an element or an attribute of HTML or SVG. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => entities[character]);
}

export function unescapeMarkup(markup: string): string {
  return markup.replace(
    /&#?\w+;/g,
    (entity) => Object.keys(entities).find((key) => entities[key] === entity) ?? entity,
  );
}
