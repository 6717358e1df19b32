/** Surefire fetches its JUnit provider only when it has a test to run. */
class WarmUpTest {
  @org.junit.jupiter.api.Test
  void fetchesTheProvider() {}
}
