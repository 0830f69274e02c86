(()=>{var a={42613:(e=>{"use strict";e.exports=require("assert")}),20181:(e=>{"use strict";e.exports=require("buffer")}),35317:(e=>{"use strict";e.exports=require("child_process")}),49140:(e=>{"use st\
rict";e.exports=require("constants")}),76982:(e=>{"use strict";e.exports=require("crypto")}),24434:(e=>{"use strict";e.exports=require("events")}),79896:(e=>{"use strict";e.exports=require("fs")}),91943:(e=>{
"use strict";e.exports=require("fs/promises")}),58611:(e=>{"use strict";e.exports=require("http")}),65692:(e=>{"use strict";e.exports=require("https")}),73339:(e=>{"use strict";e.exports=require("modu\
le")}),69278:(e=>{"use strict";e.exports=require("net")}),34589:(e=>{"use strict";e.exports=require("node:assert")}),16698:(e=>{"use strict";e.exports=require("node:async_hooks")}),4573:(e=>{"use stri\
ct";e.exports=require("node:buffer")}),31421:(e=>{"use strict";e.exports=require("node:child_process")}),37540:(e=>{"use strict";e.exports=require("node:console")}),77598:(e=>{"use strict";e.exports=require(
"node:crypto")}),53053:(e=>{"use strict";e.exports=require("node:diagnostics_channel")}),40610:(e=>{"use strict";e.exports=require("node:dns")}),78474:(e=>{"use strict";e.exports=require("node:events")}),
73024:(e=>{"use strict";e.exports=require("node:fs")}),51455:(e=>{"use strict";e.exports=require("node:fs/promises")}),37067:(e=>{"use strict";e.exports=require("node:http")}),32467:(e=>{"use strict";
e.exports=require("node:http2")}),44708:(e=>{"use strict";e.exports=require("node:https")}),98995:(e=>{"use strict";e.exports=require("node:module")}),77030:(e=>{"use strict";e.exports=require("node:n\
et")}),48161:(e=>{"use strict";e.exports=require("node:os")}),76760:(e=>{"use strict";e.exports=require("node:path")}),643:(e=>{"use strict";e.exports=require("node:perf_hooks")}),1708:(e=>{"use stric\
t";e.exports=require("node:process")}),41792:(e=>{"use strict";e.exports=require("node:querystring")}),80481:(e=>{"use strict";e.exports=require("node:readline")}),57075:(e=>{"use strict";e.exports=require(
"node:stream")}),38321:(e=>{"use strict";e.exports=require("node:stream/consumers")}),46193:(e=>{"use strict";e.exports=require("node:string_decoder")}),87997:(e=>{"use strict";e.exports=require("node\
:timers")}),58500:(e=>{"use strict";e.exports=require("node:timers/promises")}),41692:(e=>{"use strict";e.exports=require("node:tls")}),73136:(e=>{"use strict";e.exports=require("node:url")}),57975:(e=>{
"use strict";e.exports=require("node:util")}),73429:(e=>{"use strict";e.exports=require("node:util/types")}),30714:(e=>{"use strict";e.exports=require("node:vm")}),75919:(e=>{"use strict";e.exports=require(
"node:worker_threads")}),38522:(e=>{"use strict";e.exports=require("node:zlib")}),70857:(e=>{"use strict";e.exports=require("os")}),16928:(e=>{"use strict";e.exports=require("path")}),932:(e=>{"use st\
rict";e.exports=require("process")}),2203:(e=>{"use strict";e.exports=require("stream")}),13193:(e=>{"use strict";e.exports=require("string_decoder")}),53557:(e=>{"use strict";e.exports=require("timer\
s")}),64756:(e=>{"use strict";e.exports=require("tls")}),52018:(e=>{"use strict";e.exports=require("tty")}),87016:(e=>{"use strict";e.exports=require("url")}),39023:(e=>{"use strict";e.exports=require(
"util")}),43106:(e=>{"use strict";e.exports=require("zlib")}),37383:((e,r,t)=>{const o=(i,d)=>t(d);e.exports={...t(28991),library:{index:()=>o(Promise.all([t.e(4343),t.e(8815),t.e(5725),t.e(855),t.e(8671),
t.e(6458),t.e(1760),t.e(5372)]).then(t.bind(t,37426)),37426),"runners/jest":()=>o(Promise.all([t.e(4343),t.e(855),t.e(1258),t.e(548),t.e(3253)]).then(t.bind(t,53253)),53253),"runners/vitest":()=>o(Promise.
all([t.e(4343),t.e(855),t.e(1258),t.e(548),t.e(5446)]).then(t.bind(t,15446)),15446),"runners/vite":()=>o(Promise.all([t.e(4343),t.e(855),t.e(3600)]).then(t.bind(t,16045)),16045)}}}),28991:((e,r,t)=>{"\
use strict";t.r(r),t.d(r,{loadAction:()=>i,loadCli:()=>o});const o=()=>Promise.all([t.e(9696),t.e(659)]).then(t.bind(t,90659)),i=()=>Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(8815),t.e(5725),t.e(5882),
t.e(6384),t.e(855),t.e(9625),t.e(8466),t.e(8671),t.e(1597),t.e(6458),t.e(1760),t.e(1027),t.e(4722)]).then(t.bind(t,87196))})},x={};function s(e){var r=x[e];if(r!==void 0)return r.exports;var t=x[e]={id:e,
loaded:!1,exports:{}},o=!0;try{a[e].call(t.exports,t,t.exports,s),o=!1}finally{o&&delete x[e]}return t.loaded=!0,t.exports}s.m=a,typeof s<"u"&&(s.ab=__dirname+"/"),(()=>{var e=Object.getPrototypeOf?t=>Object.
getPrototypeOf(t):t=>t.__proto__,r;s.t=function(t,o){if(o&1&&(t=this(t)),o&8||typeof t=="object"&&t&&(o&4&&t.__esModule||o&16&&typeof t.then=="function"))return t;var i=Object.create(null);s.r(i);var d={};
r=r||[null,e({}),e([]),e(e)];for(var u=o&2&&t;typeof u=="object"&&!~r.indexOf(u);u=e(u))Object.getOwnPropertyNames(u).forEach(n=>d[n]=()=>t[n]);return d.default=()=>t,s.d(i,d),i}})(),s.d=(e,r)=>{for(var t in r)
s.o(r,t)&&!s.o(e,t)&&Object.defineProperty(e,t,{enumerable:!0,get:r[t]})},s.f={},s.e=e=>Promise.all(Object.keys(s.f).reduce((r,t)=>(s.f[t](e,r),r),[])),s.u=e=>""+e+".index.cjs.js",s.o=(e,r)=>Object.prototype.
hasOwnProperty.call(e,r),s.r=e=>{typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(e,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(e,"__esModule",{value:!0})},s.nmd=e=>(e.paths=
[],e.children||(e.children=[]),e),(()=>{var e={8792:1},r=t=>{var o=t.modules,i=t.ids,d=t.runtime;for(var u in o)s.o(o,u)&&(s.m[u]=o[u]);d&&d(s);for(var n=0;n<i.length;n++)e[i[n]]=1};s.f.require=(t,o)=>{
e[t]||r(require("./"+s.u(t)))}})();var l=s(37383);module.exports=l})();
