/** Makes a function that lends the same room again and again, since fresh memory is slow. */
export function scratch(): (length: number) => Float64Array {
  let room = new Float64Array(0);
  return (length) => {
    if (room.length < length) room = new Float64Array(Math.ceil(1.25 * length));
    return room.subarray(0, length);
  };
}
