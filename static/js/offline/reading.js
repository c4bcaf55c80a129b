// Reads a form into an entry, and looks it up among those that the server prepared. It knows nothing of poker.
// trainer/practice/offline/reading.py describes each control, and entries.py what an entry is.
self.Offline ??= {};
Offline.compare = (() => {
  class Refusal extends Error {}
  const refuse = (message) => { if (message) throw new Refusal(message); };

  // As trainer/drills/amounts.py reads them.
  const PLAIN = /^(\d*)()(?:[.,](\d{0,2}))?$/;
  const GROUPED = /^([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?$/;
  const AMBIGUOUS = /^[1-9]\d{0,2}\.\d{3}$/;

  // In digits, with a point only where it is needed. Every language reads that the same.
  function amount(typed, pack) {
    const text = typed.normalize("NFKC").replace(/’/g, "'").replace(/^[\s$€£]+|[\s$€£]+$/g, "");
    const [, whole, , part = ""] = (!AMBIGUOUS.test(text) && (PLAIN.exec(text) ?? GROUPED.exec(text))) || [];
    if (!whole && !part) refuse(pack.notAnAmount.replace("{typed}", () => typed));
    return `${BigInt(whole.replace(/\D/g, ""))}.${part}`.replace(/\.?0*$/, "");
  }

  const typedIn = (form, name) => (form.get(name) ?? "").trim();
  const written = (number) => Number(number).toLocaleString(document.documentElement.lang, { minimumFractionDigits: number % 1 ? 2 : 0 });
  const nothing = (part) => ({ piece: "none", fields: { [part.none]: ["1"] }, said: part.nothing });

  function sayChoice(part, piece, alone) {
    const words = part.labels[piece] ?? (piece && written(piece));
    return words && (alone ? words : `${part.label}${/\?$/.test(part.label) ? "" : ":"} ${words}`);
  }

  // Each gives its piece of the entry, the fields to send, and what the learner said, in words or as cards.
  const READERS = {
    choice(part, form, pack, alone) {
      const chosen = form.get(part.name) ?? "", typed = part.amount && typedIn(form, part.amount);
      const paid = typed && [part.wins, ""].includes(chosen), piece = paid ? amount(typed, pack) : chosen;
      refuse(part.refused[piece]);
      return {
        piece: part.same[piece] ?? piece,
        fields: paid ? { [part.name]: [part.wins], [part.amount]: [piece] } : { [part.name]: piece ? [piece] : [] },
        said: sayChoice(part, part.same[piece] ?? piece, alone),
      };
    },

    seats(part, form, pack, alone) {
      const seats = form.getAll(part.name).sort(), names = seats.map((seat) => part.labels[seat]).join(", ");
      refuse(part.refused[seats.length]);
      const said = names ? (alone ? names : `${part.label}: ${names}`) : part.nothing;
      return { piece: seats.join(" "), fields: { [part.name]: seats }, said };
    },

    cards(part, form) {
      if (part.none && form.has(part.none)) return nothing(part);
      const cards = form.getAll(part.name).sort();
      refuse(part.refused[cards.length]);
      return { piece: cards.join(" "), fields: { [part.name]: cards }, cards };
    },

    amounts(part, form, pack) {
      if (part.none && form.has(part.none)) return nothing(part);
      const names = Object.keys(part.labels), typed = names.map((name) => typedIn(form, name));
      if (!typed.some(Boolean)) refuse(part.refused.empty);
      const amounts = typed.map((text) => amount(text || "0", pack));
      if (amounts.some((each) => each.includes("."))) refuse(part.refused.broken);
      refuse(part.refused[amounts.map((each) => Number(each !== "0")).join("")]);
      const sum = amounts.reduce((total, each) => total + Number(each), 0);
      if (sum !== part.total) refuse(part.refused.total?.replace("{sum}", written(sum)));
      const said = names.flatMap((name, place) => (amounts[place] === "0" ? [] : `${part.labels[name]}: ${written(amounts[place])}`));
      return {
        piece: amounts.join(" "),
        fields: Object.fromEntries(names.map((name, place) => [name, [amounts[place]]])),
        said: (names.length > 1 && said.join("; ")) || written(amounts[0]),
      };
    },
  };

  return (pack, hand, form) => {
    let read;
    try {
      read = hand.reading.map((place) => READERS[pack.parts[place].type](pack.parts[place], form, pack, hand.reading.length === 1));
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
    const entry = read.map(({ piece }) => piece).join("|");
    const right = hand.right[0].split("|"), partAt = (place) => pack.parts[hand.reading[place]];
    const missed = [...read.keys()].filter((place) => read[place].piece !== right[place]);
    const told = hand.briefly ? missed.map((place) => read[place]) : read;
    return {
      right: hand.right.includes(entry),
      misread: hand.misread.find((each) => each.entry === entry),
      missed: missed.map((place) => partAt(place).name),
      fields: Object.assign({}, ...read.map(({ fields }) => fields)),
      said: told.map(({ said }) => said).filter(Boolean).join("; "),
      expected: hand.briefly && missed.map((place) => sayChoice(partAt(place), right[place])).join("; "),
      cards: read.flatMap(({ cards }) => cards ?? []),
    };
  };
})();
