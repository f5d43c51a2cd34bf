//! Cross-site forms, redirects and the headers that restrain browsers.

use super::routes::{self, Fixture};
use crate::support::site::{ORIGIN, PASSWORD, Site};

#[tokio::test]
async fn every_form_is_refused_from_another_site() {
    let site = Site::new().await;
    let mut fixture = Fixture::new(&site).await;
    for route in routes::all().filter(|route| !route.is_api() && !route.is_reading()) {
        // Mail programs post there, with the key in the path as their proof.
        if route.path.starts_with("/unsubscribe/") {
            continue;
        }
        for (header, value) in [
            ("sec-fetch-site", "cross-site"),
            ("sec-fetch-site", "same-site"),
            ("origin", "http://other.test"),
            ("origin", "http://chess.test.other.test"),
            ("origin", "http://chess.test:81"),
            ("origin", "null"),
        ] {
            let reply = fixture.call(&route, route.entitled()).await.header(header, value).await;
            assert!(!reply.is(403).has("another site").headers.contains_key("set-cookie"));
        }
        assert!(fixture.is_untouched().await, "{}", route.path);
    }
}

#[tokio::test]
async fn the_sites_own_forms_and_links_from_elsewhere_work() {
    let site =
        Site::with(|settings| settings.public_url = "https://public.test".parse().unwrap()).await;
    let ada = site.user("ada").await;
    // A proxy may pass on another Host than the public one.
    for (header, value) in
        [("sec-fetch-site", "same-origin"), ("origin", ORIGIN), ("origin", "https://public.test")]
    {
        ada.submit("/settings/tokens", &[]).header(header, value).await.is(303);
    }
    ada.page("/settings").header("sec-fetch-site", "cross-site").await.is(200);
}

#[tokio::test]
async fn redirects_stay_on_the_site() {
    let site = Site::new().await;
    let (ada, guest) = (site.user("ada").await, site.guest());
    for next in [
        "https://other.test",
        "//other.test",
        "/\\other.test",
        "/\t/other.test",
        " //other.test",
        "other.test",
        "javascript:alert(1)",
        "/\r\nSet-Cookie: a=b",
    ] {
        let form = [("username", "ada"), ("password", PASSWORD), ("next", next)];
        guest.submit("/login", &form).await.leads_to("/");
        guest.submit("/settings/preferences", &form).await.leads_to("/");
        let query = serde_urlencoded::to_string([("next", next)]).unwrap();
        ada.page(&format!("/register?{query}")).await.leads_to("/");
    }
    let form = [("username", "bob"), ("password", PASSWORD), ("next", "//other.test")];
    guest.submit("/register", &form).await.leads_to("/");
}

#[tokio::test]
async fn every_answer_forbids_inline_script_framing_and_sniffing() {
    let site = Site::new().await;
    let mut fixture = Fixture::new(&site).await;
    let mut calls =
        Vec::from(["/healthz", "/nothing", "/api/v1/me"].map(|path| site.guest().page(path)));
    for route in routes::all().filter(routes::Route::is_reading) {
        calls.push(fixture.call(&route, route.entitled()).await);
    }
    for call in calls {
        let reply = call.await;
        let policy = reply.header("content-security-policy");
        assert!(policy.contains("default-src 'self'") && !policy.contains("unsafe"), "{policy}");
        let is_embedded = reply.body.contains("<body class=\"embedded\">");
        assert_eq!(policy.contains("frame-ancestors 'none'"), !is_embedded, "{policy}");
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
        assert!(reply.header("cache-control").contains("private"), "{reply}");

        // The policy would silently disable these.
        reply.lacks(" style=").lacks("<style").lacks(" onclick=");
        let mut scripts = reply.body.split('<').filter(|tag| tag.starts_with("script"));
        let is_data = |tag: &str| tag.starts_with("script type=\"application/json\"");
        assert!(scripts.all(|tag| tag.contains(" src=\"/static/") || is_data(tag)), "{reply}");
    }
}
