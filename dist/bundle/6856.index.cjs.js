"use strict";exports.id=6856,exports.ids=[6856],exports.modules={86856:((W,A,w)=>{w.r(A),w.d(A,{throttling:()=>b});var C=w(63251),k="0.0.0-development",R=()=>Promise.resolve();function T(e,t,s){return e.retryLimiter.
schedule(G,e,t,s)}async function G(e,t,s){const{pathname:i}=new URL(s.url,"http://github.test"),c=S(s.method,i),h=!c&&s.method!=="GET"&&s.method!=="HEAD",m=s.method==="GET"&&i.startsWith("/search/"),d=i.
startsWith("/graphql"),u=~~t.retryCount>0?{priority:0,weight:0}:{};e.clustering&&(u.expiration=1e3*60),(h||d)&&await e.write.key(e.id).schedule(u,R),h&&e.triggersNotification(i)&&await e.notifications.
key(e.id).schedule(u,R),m&&await e.search.key(e.id).schedule(u,R);const g=(c?e.auth:e.global).key(e.id).schedule(u,t,s);if(d){const n=await g;if(n.data.errors!=null&&n.data.errors.some(l=>l.type==="RA\
TE_LIMITED"))throw Object.assign(new Error("GraphQL Rate Limit Exceeded"),{response:n,data:n.data})}return g}function S(e,t){return e==="PATCH"&&/^\/applications\/[^/]+\/token\/scoped$/.test(t)||e==="\
POST"&&(/^\/applications\/[^/]+\/token$/.test(t)||/^\/app\/installations\/[^/]+\/access_tokens$/.test(t)||t==="/login/oauth/access_token")}var O=["/orgs/{org}/invitations","/orgs/{org}/invitations/{in\
vitation_id}","/orgs/{org}/teams/{team_slug}/discussions","/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments","/repos/{owner}/{repo}/collaborators/{username}","/repos/{owner}/{rep\
o}/commits/{commit_sha}/comments","/repos/{owner}/{repo}/issues","/repos/{owner}/{repo}/issues/{issue_number}/comments","/repos/{owner}/{repo}/issues/{issue_number}/sub_issue","/repos/{owner}/{repo}/i\
ssues/{issue_number}/sub_issues/priority","/repos/{owner}/{repo}/pulls","/repos/{owner}/{repo}/pulls/{pull_number}/comments","/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies","\
/repos/{owner}/{repo}/pulls/{pull_number}/merge","/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers","/repos/{owner}/{repo}/pulls/{pull_number}/reviews","/repos/{owner}/{repo}/releases","/\
teams/{team_id}/discussions","/teams/{team_id}/discussions/{discussion_number}/comments"];function j(e){const s=`^(?:${e.map(i=>i.split("/").map(c=>c.startsWith("{")?"(?:.+?)":c).join("/")).map(i=>`(?\
:${i})`).join("|")})[^/]*$`;return new RegExp(s,"i")}var E=j(O),v=E.test.bind(E),o={},q=function(e,t){o.global=new e.Group({id:"octokit-global",maxConcurrent:10,...t}),o.auth=new e.Group({id:"octokit-\
auth",maxConcurrent:1,...t}),o.search=new e.Group({id:"octokit-search",maxConcurrent:1,minTime:2e3,...t}),o.write=new e.Group({id:"octokit-write",maxConcurrent:1,minTime:1e3,...t}),o.notifications=new e.
Group({id:"octokit-notifications",maxConcurrent:1,minTime:3e3,...t})};function b(e,t){const{enabled:s=!0,Bottleneck:i=C,id:c="no-id",timeout:h=1e3*60*2,connection:m}=t.throttle||{};if(!s)return{};const d={
timeout:h};typeof m<"u"&&(d.connection=m);const r=Object.assign({clustering:m!=null,triggersNotification:v,fallbackSecondaryRateRetryAfter:60,retryAfterBaseValue:1e3,id:c},t.throttle);if(typeof r.onSecondaryRateLimit!=
"function"||typeof r.onRateLimit!="function")throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);let u=!1;const g=()=>{if(u)return;u=!0,o.global==null&&q(i,d),r.global=r.global??o.global,r.auth=r.auth??o.auth,r.search=r.search??o.search,r.write=r.write??o.write,r.notifications=r.notifications??
o.notifications,r.retryLimiter=r.retryLimiter??new i;const n={},l=new i.Events(n);n.on("secondary-limit",r.onSecondaryRateLimit),n.on("rate-limit",r.onRateLimit),n.on("error",a=>e.log.warn("Error in t\
hrottling-plugin limit handler",a)),r.retryLimiter.on("failed",async function(a,D){const[x,_,f]=D.args,{pathname:I}=new URL(f.url,"http://github.test");if(!(I.startsWith("/graphql")&&a.status!==401||a.
status===403||a.status===429))return;const y=~~_.retryCount;_.retryCount=y,f.request.retryCount=y;const{wantRetry:M,retryAfter:N=0}=await(async function(){if(/\bsecondary rate\b/i.test(a.message)){const p=Number(
a.response.headers["retry-after"])||x.fallbackSecondaryRateRetryAfter;return{wantRetry:await l.trigger("secondary-limit",p,f,e,y),retryAfter:p}}if(a.response.headers!=null&&a.response.headers["x-ratel\
imit-remaining"]==="0"||(a.response.data?.errors??[]).some(p=>p.type==="RATE_LIMITED")){const p=new Date(~~a.response.headers["x-ratelimit-reset"]*1e3).getTime(),L=Math.max(Math.ceil((p-Date.now())/1e3)+
1,0);return{wantRetry:await l.trigger("rate-limit",L,f,e,y),retryAfter:L}}return{}})();if(M)return _.retryCount++,N*x.retryAfterBaseValue})};return e.hook.wrap("request",(n,l)=>(g(),T(r,n,l))),{}}b.VERSION=
k,b.triggersNotification=v})};
