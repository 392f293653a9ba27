export default function Awards() {
  return null;
}
