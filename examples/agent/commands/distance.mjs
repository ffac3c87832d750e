// The file's name is the command's. Return rows, and throw an error that says what to try next.
export default ({ z }) => ({
  description: "The distance covered at a steady speed.",
  input: z.object({ knots: z.number().positive(), hours: z.number().positive() }),
  run: ({ knots, hours }) => [{ nauticalMiles: knots * hours, km: Math.round(knots * hours * 1.852) }],
});
