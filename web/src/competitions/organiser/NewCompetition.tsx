export default function NewCompetition() {
  return null;
}
