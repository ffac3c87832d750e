/** Remembers a pure function's answers. It starts afresh at `limit`, so that an endless stream cannot fill memory. */
export function memoise<Key, Value>(compute: (key: Key) => Value, limit: number): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      // A piece cut from a long string is a view of it, and would keep the whole of it alive. This makes a copy.
      const own = typeof key === "string" ? (` ${key}`.slice(1) as Key) : key;
      answer = compute(own);
      if (answers.size >= limit) answers.clear();
      answers.set(own, answer);
    }
    return answer;
  };
}
