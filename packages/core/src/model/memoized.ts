/** Works out its answer once for each object, and keeps it while that object lives. `more` must not change the answer. */
export function memoized<Key extends object, More extends unknown[], Answer>(
  answerFor: (key: Key, ...more: More) => Answer,
): (key: Key, ...more: More) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key, ...more) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = answerFor(key, ...more);
      answers.set(key, answer);
    }
    return answer;
  };
}
