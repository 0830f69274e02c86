/** A text in each common format, for where one plain value will do. Probes need many, and have a vocabulary. */
export const EXAMPLE_OF_FORMAT: Record<string, string> = {
  "date-time": "2026-01-15T12:00:00Z",
  date: "2026-01-15",
  time: "12:00:00Z",
  email: "user@example.com",
  uri: "https://example.com/",
  url: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
};
