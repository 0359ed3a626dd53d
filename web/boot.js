// Until the app is running, any fault means that it could not start. The page then says so.
for (const fault of ["error", "unhandledrejection"]) {
  addEventListener(
    fault,
    () => {
      const page = document.documentElement.dataset;
      if (page.state === "loading") page.state = "failed";
    },
    true,
  );
}
