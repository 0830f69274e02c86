"use strict";exports.id=5312,exports.ids=[5312],exports.modules={65312:((y,u,a)=>{a.r(u),a.d(u,{openApp:()=>E});var p=a(73750),v=a(91035),d=a(78552);const l=new WeakSet;async function E(e,r,n){const s=await O(e,r);
if(l.has(s))throw new d.eb("This app is serving another chat. Close that chat, or pass a function that makes the app.");l.add(s);const[c,i]=_(r);c.onclose=()=>l.delete(s);try{return await s.connect(i),
await(0,v.g)(c,n)}catch(f){throw await c.close(),f}}async function O(e,r){const n=typeof e=="function"?await e({era:"legacy",authInfo:r}):e,s=await n?.createServerInstance?.()??n;if(typeof s?.connect==
"function")return s;throw new d.eb("`app` must be an MCP SDK server, a Skybridge app, or a function that returns one.")}function _(e){const[r,n]=p.r.createLinkedPair(),s=r.send.bind(r),c=n.send.bind(n);
let i;async function f(t){try{const o=await i?.({request:t,authInfo:e});return o&&`Insufficient scope: needs ${o.scopes.join(" ")}`}catch(o){return`The scope check failed: ${(0,d.bD)(o)}`}}return r.send=
async t=>{if((0,p.W)(t)){const o=await f(t);if(o)return c({jsonrpc:"2.0",id:t.id,error:{code:-32e3,message:o}})}return s(h(t),{authInfo:e})},n.send=async t=>c(h(t)),Object.assign(n,{setScopeChallengeResolver(t){
i=t}}),[r,n]}function h(e){return JSON.parse(JSON.stringify(e))}})};
