//! What sign-in needs of the system: its browser, and links in the site's own scheme.

use community::Site;
use rooms::community::{Community, Settings};
use rooms::{Problem, ProblemKind};
use serde_json::json;
use tauri::{AppHandle, Context, Manager, async_runtime};
use tauri_plugin_opener::OpenerExt;

/// A phone has only what it was built with.
pub(crate) fn settings() -> Result<Settings, Problem> {
    let variable = |name: &str| std::env::var(name).ok().filter(|_| cfg!(desktop));
    Settings::read([option_env!("TURNERY_SITE"), option_env!("TURNERY_SERVER")], variable)
}

/// The deep-link plugin drops any link whose scheme is not in its configuration.
pub(crate) fn allow_scheme(context: &mut Context, site: &Site) {
    let Some(config) = context.config_mut().plugins.0.get_mut("deep-link") else { return };
    for list in ["/desktop/schemes", "/mobile/0/scheme"] {
        if let Some(schemes) = config.pointer_mut(list).and_then(|list| list.as_array_mut()) {
            schemes.push(json!(site.scheme()));
        }
    }
}

pub(crate) async fn sign_in(app: &AppHandle, typed: &str) -> Result<(), Problem> {
    let account = &app.state::<Community>().account;
    let page = account.begin_sign_in(typed).await?;
    // An installer does this too, but the app may not have come from one.
    #[cfg(any(windows, target_os = "linux"))]
    if let Some(site) = account.site()
        && let Err(error) =
            tauri_plugin_deep_link::DeepLinkExt::deep_link(app).register(site.scheme())
    {
        tracing::warn!(%error, "the sign-in link's scheme was not registered");
    }
    if let Err(error) = app.opener().open_url(page, None::<&str>) {
        account.cancel_sign_in().await?;
        let message = format!("Your web browser could not be opened: {error}.");
        return Err(Problem::new(ProblemKind::Internal, message));
    }
    Ok(())
}

/// Finishes the sign-in if `link` is its callback. The outcome reaches the UI in the account's view.
pub(crate) fn take_callback(app: &AppHandle, link: &str) -> bool {
    let Some(account) = app.try_state::<Community>().map(|it| it.account.clone()) else {
        return false;
    };
    let query = account.site().and_then(|site| site.callback_query(link));
    query
        .map(|query| async_runtime::spawn(async move { account.finish_sign_in(&query).await }))
        .is_some()
}
