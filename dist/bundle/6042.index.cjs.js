"use strict";exports.id=6042,exports.ids=[6042],exports.modules={46042:((e,_,s)=>{s.r(_),s.d(_,{register:()=>r});var d=s(40075),o=s(9232);const n=3e4;function r({expect:E,beforeEach:O,afterEach:a,afterAll:l}){Object.
assign(E,{chat:(0,d.y)(E)}),(0,o.bv)({aroundEach(t,M){O(t),a(M,n)},afterAll:t=>l(t,n)})}})};
