/** Remembers a pure function's answers. It starts afresh at `limit`, so that an endless stream cannot fill memory. */
export function memoise<Key, Value>(compute: (key: Key) => Value, limit: number): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = compute(key);
      if (answers.size >= limit) answers.clear();
      answers.set(key, answer);
    }
    return answer;
  };
}
