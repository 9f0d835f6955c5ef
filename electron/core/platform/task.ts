/** Blocking work, such as SQL. It may run in a worker, so its arguments and result must be cloneable. */
export interface Task<Args extends unknown[], Value> {
  name: string
  run(this: void, ...args: Args): Value
}

export const defineTask = <Args extends unknown[], Value>(
  name: string,
  run: (...args: Args) => Value,
): Task<Args, Value> => ({ name, run })

export type Offload = <Args extends unknown[], Value>(
  task: Task<Args, Value>,
  ...args: Args
) => Promise<Value>

export const runInPlace: Offload = async (task, ...args) => task.run(...args)
