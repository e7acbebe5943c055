/** What this browser remembers. Where storage is full or switched off, it lasts for the visit. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {() => Storage} storage */
function shelf(storage) {
  return {
    /** @param {string} key @returns {any} */
    get(key) {
      try {
        return JSON.parse(unsaved.get(key) ?? storage().getItem(`ledger.${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value Null forgets it. */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`ledger.${key}`);
        else storage().setItem(`ledger.${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
    },
  };
}

export const onDevice = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);
