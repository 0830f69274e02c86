"use strict";exports.id=5444,exports.ids=[5444],exports.modules={85444:((l,a,u)=>{u.d(a,{sseTransport:()=>p,streamableTransport:()=>c});var o=u(11615);function c(d,s,i){const t=new o.jS(d,s),e=new Set,r=t.send.bind(
t);return t.onmessage=n=>{"method"in n||e.delete(n.id)},t.send=(n,_)=>"method"in n&&"id"in n&&typeof n.id=="number"?(e.add(n.id),r(n,{..._,onRequestStreamEnd:()=>e.has(n.id)&&i()})):r(n,_),t}function p(d,s,i){
const t=new o.Am(d,s);let e=!1;return t.onmessage=()=>{e=!0},t.onerror=r=>e&&r instanceof o._e&&i(),t}})};
