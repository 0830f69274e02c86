/** A launcher that asked its registry for news would find no network, or be answered by a case's routes. */
export const OFFLINE_LAUNCHERS = {
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
  UV_OFFLINE: "1",
  GOPROXY: "off",
  FASTMCP_CHECK_FOR_UPDATES: "off",
};
